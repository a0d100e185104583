/** The door to the search, the teacher, the generators and the readers. Only a worker may use it. */

export { JOBS } from '../api/jobs';
export { requireReadableSize } from '../image/find-board';
export { imageReason } from '../image/reasons';
export { readImage } from '../kinds/zip/read-image';

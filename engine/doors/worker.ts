/** The door to the search, the teacher, the generators and the readers. Only a worker may use it. */

export { JOBS } from '../api/jobs';
export { confirmedBy, readImage } from '../api/read-image';
export { snapToBorder, straightened } from '../image/outline';
export { requireReadableSize } from '../image/plane';
export { imageReason } from '../image/reasons';

const ICONS = {
  hint: 'M9.5 21h5M9 17c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8z',
  options: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zM9.5 14.5a2.5 2.5 0 1 0 .01 0z',
  back: 'm14 5-7 7 7 7',
  onward: 'm10 5 7 7-7 7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trial: 'M9 3h6M10 3v6L4.5 19a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  restart: 'M4 4v5h5M4.5 9a8 8 0 1 1-.5 4',
  tab: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 .01 0z',
  image: 'M3 4h18v16H3zM3 17l5-5 4 4 3-3 6 5M15.5 8.5v.01',
  piece: 'M4 7h5a2.5 2.5 0 1 1 4 0h5v5a2.5 2.5 0 1 1 0 4v5H4v-5a2.5 2.5 0 1 0 0-4z',
  fold: 'm6 15 6-6 6 6',
  unfold: 'm6 9 6 6 6-6',
  beads: 'M5 9h15M4 15h15M10.5 4l-2 16M15.5 4l-2 16',
  close: 'M6 6l12 12M18 6 6 18',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  check: 'm4.5 12.5 5 5 10-11',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4',
  sun: 'M12 8a4 4 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  plus: 'M12 5v14M5 12h14',
  scan: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8.5 15.5v-7H12v7h3.5v-7',
  book: 'M12 6.5C10 5 7 4.5 3 5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v14',
  library: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  flame:
    'M12 2.5c.5 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.3 2 2.5-.5-3.5 0-7 2-9.5z',
  star: 'm12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3L12 17.4l-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  clock: 'M12 3a9 9 0 1 0 .01 0zM12 7.5V12l3 2',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  install: 'M12 3v12M8 11l4 4 4-4M5 15v5h14v-5',
  paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8z',
  warning: 'M12 3.5 2.5 20h19zM12 10v4M12 17v.01',
  info: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM12 11v6M12 7.5v.01',
};

export type IconName = keyof typeof ICONS;

export function Icon(props: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[props.name]} />
    </svg>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="#5636e0" />
      <path
        d="M8.5 8h11a4 4 0 0 1 0 8h-7a4 4 0 0 0 0 8h11"
        fill="none"
        stroke="#fff"
        stroke-width="3"
      />
      <circle cx="8.5" cy="8" r="3.2" fill="#fff" />
      <circle cx="23.5" cy="24" r="3.2" fill="#ffc53d" />
    </svg>
  );
}

const PATHS = {
  texts: "M5 6h14M5 12h14M5 18h9",
  open: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h4",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 4.5 4.5",
  close: "m6 6 12 12M18 6 6 18",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  arrow: "M5 12h14m-5-5 5 5-5 5",
  plus: "M12 5v14M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "m6 15 6-6 6 6",
  pen: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.5v.2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }) {
  return (
    <button class="quiet square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}

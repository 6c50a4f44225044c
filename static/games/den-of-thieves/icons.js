/** The four suits. @type {Record<string, string>} */
export const SUITS = {
  gold: "M12 2l8 10-8 10-8-10z",
  hearts: "M12 21C5 15 3 12 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-2 6.5-9 12.5z",
  leaves: "M20 3C9 3 4 8 5 16l-2 5 5-2c8 1 12-5 12-16z",
  tongues: "M12 2c7 6 9 8 9 11a4 4 0 0 1-8 2l2 7H9l2-7a4 4 0 0 1-8-2c0-3 2-5 9-11z",
};

export const LAMP = "M12 2v2M6 8l6-4 6 4zM7 8l2 8h6l2-8M12 16v6M9 22h6";
export const MAP = "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z";
export const CARDS = "M9 4h11v15H9zM6 6L3 7l3 14 7-2";
export const QUILL = "M4 21l5-7M9 14C9 7 14 3 21 3c0 7-4 12-12 11zM9 14l6-6";
export const MASK =
  "M2 8c4-2 7 0 10 1 3-1 6-3 10-1 0 6-2 8-5 8-2 0-3-2-5-2s-3 2-5 2c-3 0-5-2-5-8zM6 11.5h3M15 11.5h3";
export const GEM = "M7 4h10l4 5-9 12L3 9zM3 9h18M9 9l3 12 3-12";

/** A dagger, a star, a speech and a mask. @type {Record<string, string>} */
export const STATS = {
  danger: "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9 15l-5 5",
  magic: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  persuasion: "M12 4c5 0 9 3 9 7s-4 7-9 7l-6 3 1-4c-2-1-4-3-4-6 0-4 4-7 9-7z",
  stealth: MASK,
  harm: "M12 3c4 6 6 8 6 12a6 6 0 0 1-12 0c0-4 2-6 6-12z",
  curse: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 8v8",
};

/** A key, a bust, a doorway, a bell and fangs. @type {Record<string, string>} */
export const KINDS = {
  item: "M7 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 12h11M18 12v4M21 12v3",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-9 16-9 16 0z",
  location: "M5 21V10a7 7 0 0 1 14 0v11M3 21h18M15 13v2",
  event: "M4 18c3-3 1-14 8-14s5 11 8 14zM10 21h4",
  monster: "M3 6h18M5 6l2 9 3-9M14 6l3 9 2-9M4 18c5 3 11 3 16 0",
};

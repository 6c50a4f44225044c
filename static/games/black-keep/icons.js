export const CROWN = "M4 18h16l1-10-5 4-4-7-4 7-5-4z";
export const EYE = "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6";
export const CARDS = "M8 6h11v15H8zM5 18V3h10";
export const DOOR = "M6 21V10a6 6 0 0 1 12 0v11zM12 4v17M6 13h12";
export const WHOLE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
export const FIND = "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6";
export const HELMET = "M12 1l2 3c4 1 6 4 6 8v8l-6 3v-8l4-1v-3H6v3l4 1v8l-6-3v-8c0-4 2-7 6-8z";
export const SHIELD = "M4 4h16v8c0 5-4 8-8 10-4-2-8-5-8-10z";
export const WAY_OUT = "M11 4H4v16h7M9 12h12M16 7l5 5-5 5";
export const CROSS = "M5 5l14 14M19 5L5 19";
/** A direction card's two ways, 60 degrees apart. */
export const FORK = "M3.5 5L12 19.5 20.5 5M3 9l.5-4 3.7 1.6M21 9l-.5-4-3.7 1.6";
export const HOOD = "M12 2c5 3 8 9 8 19H4C4 11 7 5 12 2zM8 15c0-4 2-6 4-6s4 2 4 6c-2 2-6 2-8 0z";

/** @type {Record<string, string>} */
export const STATUSES = {
  distracted: "M6 6h12L6 18h12",
  bored: "M5 12h14",
  interested: "M7 8a5 5 0 1 1 7 4.5c-2 1-2 1.5-2 2.5M12 21v.01",
  alert: "M12 3v11M12 21v.01",
  pursuing: "M7 3v11M7 21v.01M17 3v11M17 21v.01",
  returning: "M10 3L4 9l6 6M4 9h10a6 6 0 0 1 0 12",
};

/** By a Thief card's action, or a Guard card's verb. @type {Record<string, string>} */
export const DEEDS = {
  step: "M12 21V4M6 10l6-6 6 6",
  run: "M4 5l7 7-7 7M13 5l7 7-7 7",
  rope: "M8 16L20 4M14 4h6v6M8 16c-5-2-6 3-3 4s6-2 9 1",
  hide: "M3 9c5 7 13 7 18 0M6 13l-2 3M12 15v4M18 13l2 3",
  pick_pocket: "M9 8L7 4h10l-2 4zM9 8c-6 5-7 13 3 13s9-8 3-13",
  rest: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  set_status: HELMET,
  lift_penalty: "M2 9h6M2 15h6M8 6h9v12H8zM12 12h10",
  prolong_chase: "M7 3h6v10l7 3v5H7zM7 17h4",
  pick_locks: "M7 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 12h11M18 12v4M22 12v3",
  silence_run: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  decoy: "M3 9h4l5-4v14l-5-4H3zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
  douse: "M12 3c3 5 7 8 7 12a7 6.5 0 0 1-14 0c0-4 4-7 7-12z",
  make_noise: "M4 17l2-8 7-4 7 6-1 7-8 2z",
  send_guard: "M3 6h18v13H3zM3 7l9 7 9-7",
};

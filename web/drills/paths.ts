export const DRILLS_PATH = "/drills";
export const DRILL_PATH = "/drills/go";

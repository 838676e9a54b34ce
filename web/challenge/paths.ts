export const HALL_PATH = "/challenge";
export const BOUT_PATH = "/challenge/bout";

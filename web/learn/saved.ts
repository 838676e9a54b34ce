import { readCourse } from "../../core/learn/course.ts";
import { kept } from "../storage.ts";

export const course = kept("learn", readCourse);

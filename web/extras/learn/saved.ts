import { readCourse } from "../../../core/extras/learn/course.ts";
import { kept } from "../../storage.ts";

export const course = kept("learn", readCourse);

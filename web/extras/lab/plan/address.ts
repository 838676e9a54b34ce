// The plan and the practice take the lab's own query.
import { LAB_PATH, PLAN_PATH, PRACTICE_PATH } from "../../../../core/extras/lab/addresses.ts";
import { addressOf, type Linked } from "../link.ts";

export const planAddress = (linked: Linked): string => addressOf(linked).replace(LAB_PATH, PLAN_PATH);

export const practiceAddress = (linked: Linked): string => addressOf(linked).replace(LAB_PATH, PRACTICE_PATH);

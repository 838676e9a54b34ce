import * as z from "zod/mini";
import { type Strategy, strategySchema } from "../strategy/format.ts";
import { type System, systemFields } from "./format.ts";
import { rulesFrom } from "./rules.ts";

export const stepsFileSchema = z.extend(z.omit(strategySchema, { rules: true }), systemFields);

/** The published JSON schema is made from this one. */
export const fileSchema = z.union([strategySchema, stepsFileSchema]);

/** A strategy whose rules were made from steps. */
export interface BuiltStrategy extends Strategy {
  readonly system: System;
}

/** A strategy as it is written down: with its steps or with its rules, and never with both. */
export type StrategyFile = z.infer<typeof fileSchema>;

export const isBuilt = (strategy: Strategy): strategy is BuiltStrategy => "system" in strategy;

export function strategyFrom(file: StrategyFile): Strategy | BuiltStrategy {
  if ("rules" in file) return file;
  const { $schema: _, name, about, ...system } = file;
  return { name, ...(about && { about }), system, rules: rulesFrom(system).map(([rule]) => rule) };
}

export function fileOf(strategy: Strategy): StrategyFile {
  if (!isBuilt(strategy)) return strategy;
  const { rules: _, system, ...heading } = strategy;
  return { ...heading, ...system };
}

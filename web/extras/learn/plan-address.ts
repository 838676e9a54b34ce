/** A first plan is the Pass Line alone, which a small bankroll can bear. The lab's own link would load its presets. */
export const firstPlanAddress = (chips: number, min: number): string =>
  `/plan?chips=${chips}&min=${min}&strategies=pass`;

let lastInput = "pointerdown";

for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => (lastInput = type), { capture: true });

export const isUsingKeyboard = () => lastInput === "keydown";

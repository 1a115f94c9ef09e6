export const STUB_ADVICE = "If it is new project code, add a stub for it.";

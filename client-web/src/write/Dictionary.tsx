export function Dictionary() { return null; }

/** The injection token of the logger, which is no class. */
export const LOGGER = Symbol('Logger');

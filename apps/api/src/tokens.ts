/** Injection tokens for what is not a class. */
export const SETTINGS_TOKEN = Symbol('Settings');
export const ADMIN_KEY = Symbol('AdminKey');
export const EVENT_STORE = Symbol('EventStore');
export const LOGGER = Symbol('Logger');

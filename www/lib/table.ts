/** For keys that a user may give. A plain object would also answer to `constructor` or `toString`. */
export function table<T>(entries: Record<string, T>): Record<string, T> {
  return Object.assign(Object.create(null), entries);
}

/** The hash of a list, from that of all but its last `value`. It stays a small integer, which a Map finds quickest. */
export const hashWith = (hash: number, value: number): number =>
  (Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) + value) & 0x3fffffff

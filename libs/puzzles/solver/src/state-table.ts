import type { Budget } from './budget';

export const NONE = -1;

const GROWTH = 4;
const SMALLEST_CAPACITY = 512;
/** The index is a power of two, with two to four slots for each record. */
const MOST_SLOTS_PER_RECORD = 4;
const { imul } = Math;

/** Packed states, each with a few integer fields, in one typed array under an open-addressed index. */
export class StateTable {
  size = 0;
  /** All the memory allocated so far. */
  bytes = 0;
  private readonly stride: number;
  private readonly limit: number;
  private growthsLeft = 0;
  private capacity = 0;
  private records = new Int32Array(0);
  /** A record's number plus one, or 0 for a free slot. */
  private slots = new Int32Array(1);
  private slot = 0;

  /** `state` is the buffer that `find` and `add` read, and `load` writes. */
  constructor(
    private readonly state: Int32Array,
    fields: number,
    { maxStates, maxBytes }: Budget,
  ) {
    this.stride = state.length + fields;
    // The outgrown tables add up to a third of the last, and may not have been collected yet.
    const bytesPerRecord = (4 * (this.stride + MOST_SLOTS_PER_RECORD) * GROWTH) / (GROWTH - 1);
    this.limit = Math.floor(Math.min(maxStates, maxBytes / bytesPerRecord));
    while (this.limit / GROWTH ** this.growthsLeft >= SMALLEST_CAPACITY) this.growthsLeft++;
  }

  /** The newest record of the state, or NONE. */
  find(): number {
    this.slot = this.slotOf(this.state, 0);
    return (this.slots[this.slot] ?? 0) - 1;
  }

  /** Records the state that `find` was last asked for. NONE when the budget is spent. */
  add(): number {
    if (this.size === this.limit) return NONE;
    if (this.size === this.capacity) this.grow();
    const { records, state } = this;
    const start = this.size * this.stride;
    for (let word = 0; word < state.length; word++) records[start + word] = state[word] ?? 0;
    this.slots[this.slot] = ++this.size;
    return this.size - 1;
  }

  load(record: number): void {
    const { records, state } = this;
    const start = record * this.stride;
    for (let word = 0; word < state.length; word++) state[word] = records[start + word] ?? 0;
  }

  get(record: number, field: number): number {
    return this.records[record * this.stride + this.state.length + field] ?? 0;
  }

  set(record: number, field: number, value: number): void {
    this.records[record * this.stride + this.state.length + field] = value;
  }

  private slotOf(source: Int32Array, start: number): number {
    const { records, slots, stride } = this;
    const words = this.state.length;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = imul(hash ^ (source[start + word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = (imul(hash, 0x2c1b3c6d) >>> 8) & mask; ; slot = (slot + 1) & mask) {
      const record = (slots[slot] ?? 0) - 1;
      if (record < 0) return slot;
      let word = 0;
      while (word < words && records[record * stride + word] === source[start + word]) word++;
      if (word === words) return slot;
    }
  }

  private grow(): void {
    this.capacity = Math.floor(this.limit / GROWTH ** this.growthsLeft--);
    const records = new Int32Array(this.capacity * this.stride);
    records.set(this.records);
    this.records = records;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(this.capacity * 2)));
    this.bytes += records.byteLength + this.slots.byteLength;
    for (let record = 0; record < this.size; record++) {
      this.slots[this.slotOf(records, record * this.stride)] = record + 1;
    }
    this.find();
  }
}

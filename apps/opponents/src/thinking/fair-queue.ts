/** A line for each owner. The owners take turns, so one with many items delays another by one at most. */
export class FairQueue<Item> {
  private readonly lines = new Map<string, Set<Item>>();

  add(owner: string, item: Item): void {
    this.lines.set(owner, (this.lines.get(owner) ?? new Set<Item>()).add(item));
  }

  /** False if it has had its turn. */
  remove(owner: string, item: Item): boolean {
    const line = this.lines.get(owner);
    if (!line?.delete(item)) return false;
    if (line.size === 0) this.lines.delete(owner);
    return true;
  }

  next(): Item | undefined {
    for (const [owner, line] of this.lines) {
      const [item] = line;
      this.lines.delete(owner);
      line.delete(item as Item);
      if (line.size > 0) this.lines.set(owner, line);
      return item;
    }
    return undefined;
  }
}

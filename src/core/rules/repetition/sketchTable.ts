import { SKETCH_SIZE, type Sketch } from './sketch';

const BANDS = SKETCH_SIZE / 2;
/** With these two limits, a look-up costs the same however many near copies the table holds. */
const MAX_CHAIN = 8;
const MAX_CANDIDATES = 3;
const MIN_AGREEMENT = 7;

function agreementOf(one: Sketch, other: Sketch): number {
  if (one === other) return SKETCH_SIZE;
  let agreement = 0;
  for (let place = 0; place < SKETCH_SIZE; place++) if (one.charCodeAt(place) === other.charCodeAt(place)) agreement++;
  return agreement;
}

/** Finds the items whose sketches resemble a given one, by hashing each pair of places (locality-sensitive hashing). */
export class SketchTable<Item extends { readonly sketch: Sketch }> {
  private readonly items: Item[] = [];
  /** Chains of entries. An entry is an item's index times BANDS plus its band, and 1 more, so that 0 ends a chain. */
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private readonly keys: Int32Array;

  constructor(capacity: number) {
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(capacity * BANDS + 2)));
    this.next = new Int32Array(capacity * BANDS + 1);
    this.keys = new Int32Array(capacity * BANDS + 1);
  }

  add(item: Item): void {
    const first = (this.items.push(item) - 1) * BANDS + 1;
    for (let band = 0; band < BANDS; band++) {
      if (repeatsLastBand(item.sketch, band)) continue;
      const key = keyOf(item.sketch, band);
      const slot = key & (this.heads.length - 1);
      this.keys[first + band] = key;
      this.next[first + band] = this.heads[slot] as number;
      this.heads[slot] = first + band;
    }
  }

  /** The likeliest few, best first. */
  candidatesFor(sketch: Sketch): Item[] {
    const met: number[] = [];
    for (let band = 0; band < BANDS; band++) {
      if (repeatsLastBand(sketch, band)) continue;
      const key = keyOf(sketch, band);
      let entry = this.heads[key & (this.heads.length - 1)] as number;
      for (let steps = 0; entry !== 0 && steps < MAX_CHAIN; steps++, entry = this.next[entry] as number) {
        const index = Math.floor((entry - 1) / BANDS);
        if (this.keys[entry] === key && !met.includes(index)) met.push(index);
      }
    }
    const found: { item: Item; agreement: number }[] = [];
    for (const index of met) {
      const item = this.items[index] as Item;
      const agreement = agreementOf(item.sketch, sketch);
      if (agreement >= MIN_AGREEMENT) found.push({ item, agreement });
    }
    if (found.length > 1) found.sort((one, other) => other.agreement - one.agreement).splice(MAX_CANDIDATES);
    return found.map(({ item }) => item);
  }
}

/** A long passage's sketch repeats one pair of places in each half. */
function repeatsLastBand(sketch: Sketch, band: number): boolean {
  return band > 0 && sketch.charCodeAt(2 * band) === sketch.charCodeAt(2 * band - 2);
}

function keyOf(sketch: Sketch, band: number): number {
  const pair = Math.imul(sketch.charCodeAt(2 * band), 0x9e3779b1) + Math.imul(sketch.charCodeAt(2 * band + 1), 0x85ebca6b);
  const mixed = Math.imul(pair + sketch.charCodeAt(SKETCH_SIZE) + band | 0, 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

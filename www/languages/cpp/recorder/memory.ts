// A program's memory, for a reader that may be led anywhere by garbage.

export class Memory {
  /** Unchecked. */
  view: DataView;
  #size = 0;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.view = new DataView(memory.buffer);
  }

  /** The memory has a new buffer each time that it grows. */
  renew(): void {
    const { buffer } = this.memory;
    if (buffer !== this.view.buffer) this.view = new DataView(buffer);
    this.#size = buffer.byteLength;
  }

  holds(address: number, size: number): boolean {
    return address > 0 && size >= 0 && address + size <= this.#size;
  }

  /** A pointer or a size. It is 0 outside the memory. */
  word(address: number): number {
    return this.holds(address, 4) ? this.view.getUint32(address, true) : 0;
  }

  /** As many of them as there are. */
  bytes(address: number, size: number): Uint8Array {
    const there = Math.min(size, this.#size - address);
    return there > 0 ? new Uint8Array(this.view.buffer, address, there) : new Uint8Array();
  }
}

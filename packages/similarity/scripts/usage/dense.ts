import type { Random } from "@samesense/datasets";

/** A row-major matrix. */
export class Dense {
  readonly values: Float32Array;

  constructor(
    readonly rowCount: number,
    readonly width: number,
  ) {
    this.values = new Float32Array(rowCount * width);
  }

  static random(rowCount: number, width: number, random: Random): Dense {
    const matrix = new Dense(rowCount, width);
    for (let i = 0; i < matrix.values.length; i++) matrix.values[i] = random.next() - 0.5;
    return matrix;
  }

  row(index: number): Float32Array {
    return this.values.subarray(index * this.width, (index + 1) * this.width);
  }

  transposed(): Dense {
    const result = new Dense(this.width, this.rowCount);
    for (let i = 0; i < this.rowCount; i++) {
      for (let j = 0; j < this.width; j++) result.values[j * this.rowCount + i] = this.values[i * this.width + j];
    }
    return result;
  }

  /** This matrix times the transpose of `other`. */
  timesRowsOf(other: Dense): Dense {
    const result = new Dense(this.rowCount, other.rowCount);
    const rows = Array.from({ length: other.rowCount }, (_, index) => other.row(index));
    for (let i = 0; i < this.rowCount; i++) {
      const own = this.row(i);
      for (let j = 0; j < rows.length; j++) result.values[i * rows.length + j] = dot(own, rows[j]);
    }
    return result;
  }

  normalizeRows(): this {
    for (let i = 0; i < this.rowCount; i++) normalize(this.row(i));
    return this;
  }

  /** Gram-Schmidt, in place. */
  orthonormalizeRows(): this {
    for (let i = 0; i < this.rowCount; i++) {
      const row = this.row(i);
      for (let j = 0; j < i; j++) addScaled(row, this.row(j), -dot(row, this.row(j)));
      normalize(row);
    }
    return this;
  }

  /** Rows of zeros stand for missing words, and stay so. */
  centerRows(): this {
    const rows = Array.from({ length: this.rowCount }, (_, index) => this.row(index)).filter(
      (row) => dot(row, row) > 0,
    );
    const mean = new Float32Array(this.width);
    for (const row of rows) addScaled(mean, row, 1 / rows.length);
    for (const row of rows) addScaled(row, mean, -1);
    return this;
  }
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let i = 0; i < source.length; i++) target[i] += factor * source[i];
}

export function normalize(vector: Float32Array): void {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
}

const POWER_STEPS = 40;

/** The rows in their `width` principal directions, strongest first, each scaled by its spread to the `power`. */
export function principalComponents(matrix: Dense, width: number, power: number, random: Random): Dense {
  const columns = matrix.transposed();
  const covariance = columns.timesRowsOf(columns);
  let axes = Dense.random(width, matrix.width, random);
  for (let step = 0; step < POWER_STEPS; step++) axes = axes.timesRowsOf(covariance).orthonormalizeRows();
  const stretched = axes.timesRowsOf(covariance);
  for (let i = 0; i < width; i++) {
    const spread = Math.sqrt(dot(stretched.row(i), axes.row(i)));
    addScaled(axes.row(i), axes.row(i), spread ** (power - 1) - 1);
  }
  return matrix.timesRowsOf(axes);
}

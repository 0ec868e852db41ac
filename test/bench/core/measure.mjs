export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function perSecond(count, work) {
  const start = performance.now();
  await work();
  return (1000 * count) / (performance.now() - start);
}

/** Measures a floor and a figure in turn, after a warm-up, so that both meet the same noise. */
export async function compare(measureFloor, measureFigure, rounds = ROUNDS) {
  const pairs = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await measureFloor(), await measureFigure()]);
  const counted = pairs.slice(1);
  return {
    floor: median(counted.map(([floor]) => floor)),
    figure: median(counted.map(([, figure]) => figure)),
    ratios: counted.map(([floor, figure]) => figure / floor),
  };
}

export function report({ floor, figure, ratios }, { what, against, target }) {
  const whole = (rate) => Math.round(rate).toLocaleString('en');
  const [ratio, lowest, highest] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  console.log(`  ${whole(figure)} ${what}`);
  console.log(`  ${whole(floor)} ${against}`);
  const spread = `${lowest.toFixed(2)} to ${highest.toFixed(2)} over ${ratios.length} rounds`;
  console.log(
    `  ratio ${ratio.toFixed(2)} (${spread}); target ${target.toFixed(2)}: ${ratio >= target ? 'met' : 'MISSED'}`,
  );
}

/** In place of a button that the service would refuse. */
export function Recused({ why }: { why: string }) {
  return <span className="muted small">{why}, so it is for someone else on staff.</span>;
}

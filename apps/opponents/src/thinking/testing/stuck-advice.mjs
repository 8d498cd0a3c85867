export const turn = ({ effort }) => effort;
export const review = () => new Promise(() => undefined);
export const hint = (position) => (position ? 'a hint' : process.exit(1));

/** The fields of the server's log lines that a person has use for. */
interface Line {
  time: string;
  level: string;
  msg: string;
  err?: { type: string; code?: string };
}

/** Shows log lines as sentences, for someone who is watching the terminal. */
export const terminalLog = (output: { write(text: string): unknown }) => ({
  write(json: string): void {
    const { time, level, msg, err, ...fields } = JSON.parse(json) as Line;
    const details = Object.entries<unknown>({ error: err?.code ?? err?.type, ...fields })
      .filter(([name, value]) => value !== undefined && name !== 'pid' && name !== 'hostname')
      .map(([name, value]) => ` ${name}=${String(value)}`);
    const clock = new Date(time).toTimeString().slice(0, 8);
    output.write(`${clock} ${level}: ${msg}${details.join('')}\n`);
  },
});

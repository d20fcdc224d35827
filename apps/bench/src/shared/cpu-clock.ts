/** Milliseconds of processor time used by this process. Other work on the machine does not add. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

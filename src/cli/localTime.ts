/** `2026-12-25 09:30`, in the machine's time zone. */
export function localTime(timeMs: number): string {
  return new Date(timeMs - new Date(timeMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

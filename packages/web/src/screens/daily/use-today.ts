import { useEffect, useState } from "preact/hooks";
import { today } from "../../services/daily.ts";

/** In milliseconds. A timer set for midnight would be late by however long the device had slept. */
const CHECK_EVERY = 1000;

export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), CHECK_EVERY);
    return () => clearInterval(timer);
  }, []);
  return date;
}

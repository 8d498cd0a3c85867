/** From the hand to the table. A play's sounds and sparks wait for it. */
export const FLIGHT_MS = 340;

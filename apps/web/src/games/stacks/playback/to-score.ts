/** When the first collected token reaches the score, and for how long the others keep coming. */
export const TO_SCORE = { firstMs: 520, streamMs: 320 };

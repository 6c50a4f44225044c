/** How long a caption stays up. @param {string} text */
export const readingTime = (text) => 600 + 20 * text.length;

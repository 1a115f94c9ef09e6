export const label = ({ title, author }) => `${title}, by ${author}`;

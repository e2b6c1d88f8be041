// Some PDF viewers and QR scanners turn the # of a link into %23. The board is then part of the path, so the host
// answers with 404.html, and this script sends the visitor on to the link that was meant.
const [, ...afterMark] = location.pathname.split("%23");
if (afterMark.length > 0) location.replace(`./#${afterMark.join("%23")}`);

// The page's address. All of it is in the fragment, which a browser sends to no server.
//   #game=ID               watch
//   #game=ID&as=white      play a seat that this browser holds: white, black or both; "guest" while one is being taken
//   #game=ID&invite=TOKEN  take the token's seat

export const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const linkTo = (fields) => new URL(`#${new URLSearchParams(fields)}`, location.href).href;

export const replaceAddress = (fields) => history.replaceState(null, "", linkTo(fields));

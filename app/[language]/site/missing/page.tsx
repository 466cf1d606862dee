// `reckon site` writes this page as 404.html. The server's own is drawn for each request, so there is no file of it.
export { default, generateMetadata } from "../../not-found";

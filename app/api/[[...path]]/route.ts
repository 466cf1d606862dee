function notFound(): Response {
  const error = { code: "not-found", message: "There is no such route. Routes start with /api/v1/." };
  return Response.json({ error }, { status: 404 });
}

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };

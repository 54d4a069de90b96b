// Starts Swagger UI, which would otherwise send the description to a validator on the internet.
Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: "/openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  validatorUrl: "none",
});

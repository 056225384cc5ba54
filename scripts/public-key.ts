/**
 * Fixes the id of an unpacked install, which would otherwise follow its folder and leave the user's data behind.
 * Never change it. Nothing is signed with it, so its private half was not kept.
 */
export const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAnfCH/w4TdhS0TqxAv9D93Q5jpjIVzwPJHMXo9Sl8LeB4cfzuqJh3Y+h5NN7bvakFQq+mtl8Xpp+MKqBHIJPeElHprJzUhcbXDPRL9njnPSLKd+L4ovmpe8yk78TiF7QHacTV1KP6KU4CEo2Pihlrm4mowadK95NPFbEUEUUmn1P6s6IqR6DPQdxPn4wI+BuXSwi97wjxsqeme6M5+xYmxtPV99n0ZOEx+gNh826OcCoRfv8b5nSchx5n/od6MCSQdeDxX+r49CnuBYRwlmYT5mj/Eai5Di05tEOjuzah1EJ2krBYAIQX16n87+J5NE864nYSWJwyQj9B+sT3JmiNFQIDAQAB';

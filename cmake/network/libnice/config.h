// What libnice's own build finds.
#define NICEAPI_EXPORT
#define PACKAGE_STRING "libnice"
#define IGNORED_IFACE_PREFIX "docker", "virbr"

#ifdef _WIN32
#define USE_WIN32_CRYPTO 1
#else
#define _GNU_SOURCE 1
#define HAVE_GETIFADDRS 1
#define HAVE_GNUTLS 1
#define HAVE_NETDB_H 1
#define HAVE_POLL 1
#define HAVE_UNISTD_H 1
#endif

#ifdef __APPLE__
#define HAVE_SA_LEN 1
#define HAVE_SS_LEN 1
#elif defined(__linux__)
#define HAVE_IFR_IFINDEX 1
#endif

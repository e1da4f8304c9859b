/* GCC has no stable plugin ABI and leaves the checking to the plugin.  Its
   plugin_default_version_check compares the whole configure line, which holds
   the package revision and the build folder, and so rejects a mere rebuild of
   the same compiler.  This check compares what shapes GCC's data instead.  */

#include "plugin/version-check.h"

#include "plugin-version.h"

namespace loopwise
{

namespace
{

struct field
{
  const char *name;
  std::string built, running;
};

/* The last word on VERSION's configure line that starts with OPTION, less
   that start; ABSENT if there is none.  */
std::string
configured (const plugin_gcc_version &version, const std::string &option,
            const std::string &absent)
{
  std::string line = version.configuration_arguments;
  size_t from = line.rfind (" " + option);
  if (from == std::string::npos)
    return absent;
  from += 1 + option.size ();
  return line.substr (from, line.find (' ', from) - from);
}

/* The triple that VERSION generates code for, by configure's own defaults.  */
std::string
target_of (const plugin_gcc_version &version)
{
  std::string build = configured (version, "--build=", "native");
  return configured (version,
                     "--target=", configured (version, "--host=", build));
}

/* The self-checks in VERSION, some of which add members to its structures.  */
std::string
checking_of (const plugin_gcc_version &version)
{
  return configured (
      version, "--enable-checking=", *version.devphase ? "yes" : "release");
}

}

bool
check_gcc_version (const plugin_name_args &plugin,
                   const plugin_gcc_version &running)
{
  const plugin_gcc_version &built = gcc_version;
  const field fields[]
      = { { "version", built.basever, running.basever },
          { "target", target_of (built), target_of (running) },
          { "date stamp", built.datestamp, running.datestamp },
          { "development phase", built.devphase, running.devphase },
          { "source revision", built.revision, running.revision },
          { "checking level", checking_of (built), checking_of (running) },
          /* A distribution's patch that adds an option moves the members of
             global_options and changes none of the above.  */
          { "number of options", std::to_string (N_OPTS),
            std::to_string (cl_options_count) } };
  for (const field &f : fields)
    if (f.built != f.running)
      {
        /* Unlike error_at, this has one signature in every version.  */
        error ("loopwise: %s was built for another GCC: its %s is %qs, but "
               "this compiler has %qs; install the loopwise package for this "
               "compiler, or rebuild with "
               "%<./configure --with-target-gcc=%s && make clean install%>",
               plugin.full_name, f.name, f.built.c_str (), f.running.c_str (),
               getenv ("COLLECT_GCC") ? getenv ("COLLECT_GCC") : "PATH");
        return false;
      }
  return true;
}

}

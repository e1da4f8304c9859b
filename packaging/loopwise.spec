%bcond_without tests

# Asked of the compiler, as a build root has no usable RPM database.  The
# fallback is for making the source package where there is no compiler.
%global gcc_version %(gcc -dumpfullversion 2>/dev/null || echo 0)
%global gcc_plugindir %(realpath -m "$(gcc -print-file-name=plugin)")
%global gcc_includedir %(realpath -m "$(gcc -print-file-name=include)")

# The plugin is no library that others may link to.
%global __provides_exclude_from ^%{gcc_plugindir}/

Name:           loopwise
Version:        0.1.0
Release:        1%{?dist}
Summary:        Loop optimisation plugin for GCC
License:        GPL-3.0-or-later
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc-c++
BuildRequires:  gcc-plugin-devel
BuildRequires:  gmp-devel
BuildRequires:  jansson-devel
BuildRequires:  libmpc-devel
BuildRequires:  libstdc++-static
BuildRequires:  make
BuildRequires:  zlib-devel
%if %{with tests}
BuildRequires:  dejagnu
BuildRequires:  patch
%endif

# GCC has no stable interface for plugins: rebuild for every new compiler.
Requires:       gcc%{?_isa} = %{gcc_version}

%description
loopwise makes C and C++ loops faster by establishing facts that GCC lacks:
how often a loop runs, that an index does not wrap, that two buffers do not
overlap, and that rows follow each other in memory.  Compile with
-fplugin=loopwise to use it.

%prep
%autosetup

%build
%configure --disable-silent-rules --docdir=%{_docdir}/%{name} \
  %{!?with_tests:--disable-tests}
%make_build

%install
%make_install

%check
packaging/try-example gcc -fplugin=%{buildroot}%{gcc_plugindir}/loopwise.so
%if %{with tests}
%make_build check
%endif

%files
%license COPYING
%doc %{_docdir}/%{name}/
%{_bindir}/loopwise-report
%{gcc_plugindir}/loopwise.so
%{gcc_includedir}/loopwise.h
%{_libdir}/pkgconfig/loopwise.pc
%dir %{_datadir}/aclocal
%{_datadir}/aclocal/loopwise.m4
%{_mandir}/man1/loopwise-report.1*
%{_mandir}/man7/loopwise.7*

%changelog
* Fri Dec 25 2026 loopwise maintainers <maintainers@example.org> - 0.1.0-1
- First release.

/**
 * What starting another JVM takes: its executable, the site's options, a locale, a class path of real files, and scratch folders.
 * Also what this JVM can tell about its own stacks and types.
 *
 * <p>Whatever is made here is removed when this process ends, even by SIGKILL. Only class archives stay, in the user's cache.
 */
package org.mpiselect.runtime.platform.jvm;

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Gripline
{
    public static partial class Library
    {
        private static IntPtr chosenFile;
        private static bool loaded;

        /// <summary>The message of the last call that failed on this thread.</summary>
        public static unsafe string LastError
        {
            get
            {
                Load();
                return Marshal.PtrToStringUTF8((IntPtr)Native.gripline_last_error());
            }
        }

        /// <summary>The built-in names, under labels such as "cars" and "tyres".</summary>
        public static unsafe IReadOnlyDictionary<string, string[]> Catalogue()
        {
            Load();
            return new Json(Native.ReadJson(Native.gripline_catalogue)).Fields.ToDictionary(
                shelf => shelf.Name, shelf => shelf.Items.Select(name => name.Text).ToArray());
        }

        /// <summary>The shelf with one of those labels, in full.</summary>
        public static unsafe Shelf Shelf(string label)
        {
            Load();
            return new Shelf(new Json(Native.ReadJson((json, capacity, needed) =>
            {
                fixed (byte* text = Native.Utf8(label)) return Native.gripline_catalogue_shelf(text, json, capacity, needed);
            })));
        }

        /// <summary>The text in a file's bytes, which may be UTF-8, UTF-16 with a byte order mark, or Windows-1252.</summary>
        public static unsafe string DecodeText(byte[] bytes)
        {
            if (Native.Given(bytes, nameof(bytes)).Length == 0) return "";
            Load();
            return Native.ReadJson((text, capacity, needed) =>
            {
                fixed (byte* first = bytes) return Native.gripline_decode_text(first, (nuint)bytes.Length, text, capacity, needed);
            });
        }

        /// <summary>
        /// Binds to this file instead of gripline_c. Give it the GDExtension's library, and C# shares
        /// cars with Godot's nodes. Call it before anything else; naming the same file again does nothing.
        /// </summary>
        /// <exception cref="DllNotFoundException">The file is missing or is no library.</exception>
        /// <exception cref="InvalidOperationException">Another library is already in use.</exception>
        /// <exception cref="PlatformNotSupportedException">On Mono, which has dllmap for this.</exception>
        public static void UseFile(string path)
        {
            // .NET has had this class since Core 3.0, but netstandard2.1 does not name it.
            Type loader = Type.GetType("System.Runtime.InteropServices.NativeLibrary, System.Runtime.InteropServices")
                ?? throw new PlatformNotSupportedException(
                    $"on Mono, put <dllmap dll=\"{Native.Name}\" target=\"{path}\"/> in Gripline.dll.config");
            var open = (Func<string, IntPtr>)Delegate.CreateDelegate(typeof(Func<string, IntPtr>), loader, "Load");
            IntPtr file = open(Path.GetFullPath(path));
            if (file == chosenFile) return;
            if (loaded || chosenFile != IntPtr.Zero)
            {
                throw new InvalidOperationException($"cannot use {path}: another Gripline library is in use");
            }
            chosenFile = file;
            MethodInfo register = loader.GetMethod("SetDllImportResolver");
            Type resolverType = register.GetParameters()[1].ParameterType;
            Delegate resolver = Delegate.CreateDelegate(resolverType, typeof(Library), nameof(Resolve));
            register.Invoke(null, new object[] { typeof(Library).Assembly, resolver });
        }

        private static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? searchPath) =>
            name == Native.Name ? chosenFile : IntPtr.Zero;

        /// <summary>Refuses an old library now, rather than at its first missing function.</summary>
        internal static void Load()
        {
            if (loaded) return;
            uint version = Native.gripline_abi_version();
            if (version < MinimumAbiVersion)
            {
                throw new NotSupportedException(
                    $"the Gripline library has ABI version {version}; this binding needs {MinimumAbiVersion}");
            }
            loaded = true;
        }
    }
}

using System;

namespace Gripline
{
    /// <summary>Drives runs again, on any venue and in any car. It keeps the venues that it builds, and many threads may share it.</summary>
    public sealed unsafe class Verifier : IDisposable
    {
        private readonly NativeHandle handle = NativeHandle.Make(Native.gripline_verifier_new, Native.gripline_verifier_free);

        /// <summary>Keeps a match's venue for good, for ghosts that give only its hash.</summary>
        public void AddVenue(Match match) => handle.Check(Native.Using(match, Native.gripline_verifier_add_venue(handle.Id, Native.Given(match, nameof(match)).Handle)));

        /// <summary>Drives a ghost's inputs, and holds it to its claims. A false claim is a verdict, not an exception.</summary>
        public Verification Verify(Ghost ghost)
        {
            int verdict = 0;
            string found = Read((json, capacity, needed) =>
            {
                int given;
                Status status = Native.gripline_verifier_verify(handle.Id, Native.Given(ghost, nameof(ghost)).Handle, &given, json, capacity, needed);
                verdict = given;
                return Native.Using(ghost, status);
            });
            return new Verification((Verdict)verdict, new Json(found));
        }

        /// <summary>The same for a relayed run's <see cref="Match.SoloSetup"/> and all its inputs. If it is verified, it has a ghost.</summary>
        public Verification Drive(string setup, ReadOnlySpan<byte> inputs, out Ghost? ghost)
        {
            (int verdict, ulong made, byte[] copy) = (0, 0UL, inputs.ToArray());
            string found = Read((json, capacity, needed) =>
            {
                fixed (byte* text = Native.Utf8(setup), bytes = copy)
                {
                    int given;
                    ulong id;
                    Status status = Native.gripline_verifier_drive(handle.Id, text, bytes, (nuint)copy.Length, &id, &given, json, capacity, needed);
                    (verdict, made) = (given, id);
                    return status;
                }
            });
            ghost = made == 0 ? null : new Ghost(id =>
            {
                *id = made;
                return Status.Ok;
            });
            return new Verification((Verdict)verdict, new Json(found));
        }

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();

        private string Read(Native.TextSource judge) =>
            Native.ReadJson((json, capacity, needed) => handle.KeptAlive(judge(json, capacity, needed)), Native.VerdictSize);
    }

    /// <summary>How a run stands up.</summary>
    public enum Verdict
    {
        /// <summary>It may be true, but has another revision, an unknown venue, or only a trace.</summary>
        CannotJudge = 0,
        /// <summary>It is not what its inputs give.</summary>
        Refuted = 1,
        /// <summary>The inputs drive that time. It does not mean that a person gave them.</summary>
        Verified = 2,
    }

    /// <summary>What a <see cref="Verifier"/> found.</summary>
    public sealed class Verification
    {
        internal Verification(Verdict verdict, Json json)
        {
            Verdict = verdict;
            if (verdict == Verdict.Verified) Identity = new Identity(json["identity"]);
            else Reason = json["reason"].Text;
        }

        /// <summary>How the run stands up.</summary>
        public Verdict Verdict { get; }
        /// <summary>Why it is not verified, or null if it is.</summary>
        public string? Reason { get; }
        /// <summary>Null unless it is verified. Compare it with the <see cref="Match.Identity"/> of an official match.</summary>
        public Identity? Identity { get; }
    }
}

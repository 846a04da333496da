#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>A car to start from, and what differs from it. Cars that use it follow its edits as they drive.</summary>
    [CreateAssetMenu(menuName = "Gripline/Car", fileName = "Car")]
    public sealed class CarAsset : ScriptableObject
    {
        /// <summary>One field of a car file.</summary>
        [Serializable]
        public struct Setting
        {
            [Tooltip("As in brakes.front_bias, or axles[*].suspension.spring_n_per_m.")]
            public string Path;
            [Tooltip("A number, a name, or any JSON.")]
            public string Value;
        }

        [Shelf("cars")] public string Base = "hatchback";
        [Tooltip("A car file, in place of the base.")]
        public TextAsset? File;
        [Tooltip("The path of a car file within StreamingAssets, in place of both. Android and the web cannot read it.")]
        public string StreamingFile = "";

        [Header("Parts: an empty one stays as it is")]
        [Shelf("engines")] public string Engine = "";
        [Shelf("gearboxes")] public string Gearbox = "";
        [Shelf("differentials")] public string Differentials = "";
        [Shelf("tyres")] public string Tyres = "";
        [Shelf("assists")] public string Assists = "";

        [Header("Measured tyres")]
        [Tooltip("A .tir file for every wheel.")]
        public TyreAsset? TyreFile;
        [Tooltip("A .tir file for each axle from the front, in its place. An empty one stays as it is.")]
        public List<TyreAsset?> AxleTyreFiles = new List<TyreAsset?>();

        [Header("Numbers")]
        [Tooltip("Everything, wheels and driver included. 0 leaves it as it is.")]
        [Min(0)] public float MassKg;
        [Tooltip("Any other fields, applied in order.")]
        public List<Setting> Settings = new List<Setting>();

        /// <summary>Goes up at each edit.</summary>
        public int Revision { get; private set; }

        /// <summary>Call it after a script has set a field, so that the cars follow.</summary>
        public void Changed() => Revision++;

        /// <summary>The complete car as JSON, which a <see cref="PhysicsSim"/> or a seat of a match takes.</summary>
        /// <exception cref="GriplineException">It is not a valid car. The message names the field.</exception>
        public string ToJson()
        {
            using PhysicsSim sim = StreamingFile.Length > 0
                ? PhysicsSim.Load(Path.Combine(Application.streamingAssetsPath, StreamingFile))
                : new PhysicsSim(File != null ? File.text : Base);
            Set("engine", Engine);
            Set("gearbox", Gearbox);
            Set("differentials", Differentials);
            Set("tyres", Tyres);
            Set("assists", Assists);
            if (TyreFile != null) sim.Change(Gripline.TyreFile.Changes(TyreFile.Text));
            for (int axle = 0; axle < AxleTyreFiles.Count; axle++)
            {
                TyreAsset? tyre = AxleTyreFiles[axle];
                if (tyre != null) sim.Change(Gripline.TyreFile.Changes(tyre.Text, axle));
            }
            if (MassKg != 0) Set("body.mass_kg", MassKg.ToString("R", CultureInfo.InvariantCulture));
            foreach (Setting setting in Settings) Set(setting.Path, setting.Value);
            return sim.SpecJson();

            // A row that is still being typed in the inspector is not yet a mistake.
            void Set(string path, string value)
            {
                if (!string.IsNullOrWhiteSpace(path) && !string.IsNullOrWhiteSpace(value)) CarChanges.Set(sim, path.Trim(), value);
            }
        }

        private void OnValidate() => Changed();
    }
}

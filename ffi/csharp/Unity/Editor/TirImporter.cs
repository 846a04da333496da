#nullable enable
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Gripline.Unity.Inspectors
{
    /// <summary>Imports each .tir file as a <see cref="TyreAsset"/>, or says what is wrong with it.</summary>
    [ScriptedImporter(1, "tir")]
    internal sealed class TirImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            try
            {
                string text = TyreFile.Read(File.ReadAllBytes(ctx.assetPath));
                TyreAsset tyre = ScriptableObject.CreateInstance<TyreAsset>();
                tyre.Text = text;
                ctx.AddObjectToAsset("tyre", tyre);
                ctx.SetMainObject(tyre);
            }
            catch (GriplineException refusal)
            {
                ctx.LogImportError($"Gripline: {ctx.assetPath}: {refusal.Message}");
            }
        }
    }
}

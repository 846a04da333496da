#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>A measured tyre for a <see cref="CarAsset"/>. Each .tir file in the project is imported as one, so a build holds its text.</summary>
    public sealed class TyreAsset : ScriptableObject
    {
        /// <summary>What the file holds.</summary>
        [TextArea(4, 30)] public string Text = "";
    }
}

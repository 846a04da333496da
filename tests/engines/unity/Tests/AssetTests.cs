using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Gripline.Tests;
using UnityEditor;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class AssetTests
    {
        public static void AnAssetsFieldsReachTheCar()
        {
            CarAsset asset = Stage.Asset("coupe", ("engine.limiter_rpm", "5000"), ("drivetrain.layout", "front"), ("", ""));
            (asset.Engine, asset.Gearbox, asset.Tyres, asset.Differentials, asset.Assists, asset.MassKg) = ("v8", "manual5", "slick", "open", "sport", 1234.5f);
            CarController car = Stage.CarOnGround(asset);
            PlayMode.Frame();
            CarDescription made = car.Core.Description;
            Check.That(car.Body().mass == 1234.5f && made.LimiterRpm == 5000 && made.Gears == 5 && made.Wheels[0].Driven && PlayMode.Errors.Count == 0);
        }

        public static void ChangesTurnAnyCarIntoAnyOtherExactly()
        {
            string[] specs = new[] { "rally", "scarab", "kart", "striker", "electric", "rally" }.Select(name => Stage.Asset(name).ToJson())
                .Append(Stage.Asset("van", ("surfaces", "{\"deep \\\"goo\\\"\": {\"base\": \"mud\", \"id\": 40}}")).ToJson()).Append(Stage.Asset("van").ToJson()).ToArray();
            using var sim = new PhysicsSim("coupe");
            foreach (string spec in specs)
            {
                sim.Change(CarChanges.Between(sim.SpecJson(), spec));
                Check.That(sim.SpecJson() == spec, sim.SpecJson());
            }
        }

        public static void AnEditReachesAMovingCarWithNoJolt()
        {
            CarAsset asset = Stage.Asset("rally");
            CarController car = Stage.CarOnGround(asset);
            car.Respawn(Vector3.zero, Quaternion.identity, 20);
            PlayMode.Run(1);
            asset.Engine = "v8";
            asset.Settings.Add(new CarAsset.Setting { Path = "body.centre_of_mass_height_m", Value = "0.42" });
            PlayMode.Send(asset, "OnValidate");
            for (int i = 0; i < 150; i++)
            {
                PlayMode.Frame();
                Check.That(Math.Abs(car.Body().linearVelocity.y) < 0.4f, car.Body().linearVelocity);
            }
            Check.That(car.Core.Description.MaxTurboPa == 0 && car.Gauges.SpeedMps > 12 && Math.Abs(car.transform.position.y) < 0.02f, car.transform.position);
        }

        public static void ABadEditIsLoggedByItsFieldAndLeavesTheCarAsItWas()
        {
            CarAsset asset = Stage.Asset("coupe");
            CarController car = Stage.CarOnGround(asset);
            PlayMode.Frame();
            asset.Settings.Add(new CarAsset.Setting { Path = "brakes.front_bias", Value = "0,7" });
            asset.Changed();
            PlayMode.Run(0.2f);
            Check.That(PlayMode.Errors.Single().Contains("Car: Asset: brakes.front_bias") && car.Body().mass == 1520 && car.Wheels[0].LoadN > 0, PlayMode.Errors[0]);
        }

        public static void AFileWithOtherAxlesReplacesTheCarAndItsBlockout()
        {
            CarController car = Stage.CarOnGround();
            PlayMode.Frame();
            car.Car = Stage.Asset("");
            car.Car.File = new TextAsset(File.ReadAllText("examples/six_wheeler.json"));
            PlayMode.Run(1);
            Check.That(car.WheelMeshes.Length == 6 && car.Wheels.All(wheel => wheel.LoadN > 0) && Stage.All<Renderer>().Length == 1 + 2 + 6);
            car.Car.StreamingFile = "eight_wheeler.json";
            car.Car.Changed();
            PlayMode.Frame();
            Check.That(car.Wheels.Count == 8 && PlayMode.Errors.Count == 0);
        }

        public static void AnImportedTirFileDrivesAsTheFileDoesAndABadOneIsNamed()
        {
            PlayMode.Clear();
            var tyre = (TyreAsset)PlayMode.Import("tests/fixtures/made_up.tir");
            Vector3 Drive(Action<CarAsset> fit)
            {
                CarAsset asset = Stage.Asset("coupe");
                CarController car = Stage.CarOnGround(asset);
                fit(asset);
                (car.Throttle, car.Steer) = (1, 0.3f);
                PlayMode.Run(2);
                Stage.HasNoErrors();
                return car.transform.position;
            }
            string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"gripline-{Guid.NewGuid()}")).FullName;
            (string carFile, string tyreFile) = (Path.Combine(folder, "car.json"), Path.Combine(folder, "tyre.tir"));
            File.WriteAllText(carFile, "{\"version\": 1, \"base\": \"coupe\", \"tyres\": {\"tir_file\": \"tyre.tir\"}}");
            File.WriteAllText(tyreFile, tyre.Text);
            Vector3 fromFile = Drive(it => it.StreamingFile = carFile);
            Check.That(Drive(it => it.TyreFile = tyre).Equals(fromFile) && Drive(it => it.AxleTyreFiles.AddRange(new[] { tyre, tyre })).Equals(fromFile));
            Check.That(!Drive(it => it.AxleTyreFiles.AddRange(new[] { null, tyre })).Equals(fromFile));

            File.WriteAllText(tyreFile, tyre.Text.Replace("FNOMIN = 4500", "FNOMIN = soft"));
            Check.That(PlayMode.Import(tyreFile) == null && PlayMode.Errors.Single().Contains("tyre.tir") && PlayMode.Errors[0].Contains("FNOMIN"));
            Directory.Delete(folder, recursive: true);
        }

        public static void EverySettingInTheWheelColliderGuideIsAField()
        {
            string table = File.ReadAllText("docs/guides/from-wheelcollider.md").Split("## The numbers")[1].Split("## ")[0];
            string[] paths = table.Split('\n').Where(row => row.StartsWith('|')).SelectMany(row => row.Split('|')[2].Split('`').Where((it, i) => i % 2 == 1 && it.Contains('.'))).ToArray();
            Check.That(paths.Length > 15, paths.Length);
            foreach (string path in paths)
            {
                string refusal = Check.Throws<GriplineException>(() => Stage.Asset("coupe", (path, "[]")).ToJson()).Message;
                string misspelt = Check.Throws<GriplineException>(() => Stage.Asset("coupe", (path + "x", "[]")).ToJson()).Message;
                Check.That(misspelt.Contains("unknown") && !refusal.Contains("unknown"), (refusal, misspelt));
            }
        }

        public static void TheInspectorSaysWhatAnAssetComesToOrWhatIsWrong()
        {
            PlayMode.Clear();
            var inspector = (Editor)Activator.CreateInstance(EditorType("CarAssetInspector"));
            CarAsset asset = Stage.Asset("coupe");
            inspector.target = asset;
            inspector.OnInspectorGUI();
            asset.Engine = "hamster";
            asset.Changed();
            inspector.OnInspectorGUI();
            Check.That(PlayMode.Notes.Single().StartsWith("1520 kg") && PlayMode.Errors.Single().Contains("hamster"));
        }

        public static void EveryMenuOfNamesHasAShelf()
        {
            var drawer = (PropertyDrawer)Activator.CreateInstance(EditorType("ShelfDrawer"));
            foreach (FieldInfo field in typeof(CarAsset).Assembly.GetExportedTypes().SelectMany(type => type.GetFields()))
            {
                if (field.GetCustomAttribute<ShelfAttribute>() is not ShelfAttribute shelf) continue;
                typeof(PropertyDrawer).GetProperty("attribute").SetValue(drawer, shelf);
                var property = new SerializedProperty();
                drawer.OnGUI(default, property, null);
                Check.That(property.stringValue == Library.Catalogue()[shelf.Label][0], field.Name);
            }
        }

        public static void GizmosShowTheWheelsWhereTheyComeToRest()
        {
            CarController car = Stage.CarOnGround(Stage.Asset("buggy"));
            EditorType("CarGizmos").GetMethod("Draw", BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, new object[] { car, GizmoType.Selected });
            PlayMode.Run(1);
            foreach (Transform wheel in car.WheelMeshes) Check.That(PlayMode.GizmoSpheres.Any(it => (it.Centre - wheel.position).magnitude < 0.02f), wheel.position);
        }

        public static void GizmosShowARoadsWidthAtEachPointAndAGatesRadius()
        {
            PlayMode.Clear();
            PlayMode.GizmoSpheres.Clear();
            Gizmos.matrix = default;
            void Draw(string method, Component it) =>
                EditorType("RoadGizmos").GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, new object[] { it, GizmoType.Selected });
            Draw("DrawRoad", Stage.Ring(50));
            Draw("DrawGate", Stage.At("Gate", Vector3.up).AddComponent<CourseMarker>());
            Check.That(PlayMode.GizmoSpheres.Count(it => it.Radius == 4) == 12 && PlayMode.GizmoSpheres.Last() == (Vector3.up, 10));
        }

        private static Type EditorType(string name) => typeof(CarAsset).Assembly.GetType($"Gripline.Unity.Inspectors.{name}", true);
    }
}

using System;
using Gripline.Unity;
using UnityEngine;

GameObject car = new GameObject("Car").AddComponent<PlayerCar>().gameObject;
PlayMode.Keys.Add(KeyCode.W);
PlayMode.Run(5);
if (PlayMode.Errors.Count > 0) throw new InvalidOperationException(PlayMode.Errors[0]);
Console.WriteLine(FormattableString.Invariant($"{car.GetComponent<CarController>().Gauges.SpeedMps:F1} m/s"));

import{a as o}from"./chunk-ENFNBKEZ.js";import"./chunk-AMIFLNEY.js";import"./chunk-VETGMZDT.js";import"./chunk-SHGGSZIJ.js";o();

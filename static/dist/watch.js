import{a as o}from"./chunk-YJO5YUDM.js";import"./chunk-AMIFLNEY.js";import"./chunk-VETGMZDT.js";import"./chunk-SHGGSZIJ.js";o();
